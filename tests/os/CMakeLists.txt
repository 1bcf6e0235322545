inarow_tests(LINKS inarow_os)
