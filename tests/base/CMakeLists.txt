inarow_tests(LINKS inarow_base)
