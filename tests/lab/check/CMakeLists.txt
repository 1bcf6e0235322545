# The faulty bots need Python, which the Windows build is tested without.
if(NOT WIN32)
  inarow_tests(LINKS inarow_lab_check)
endif()
