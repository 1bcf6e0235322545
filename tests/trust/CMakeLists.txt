inarow_tests(NEEDS_PROGRAMS LINKS inarow_app)
