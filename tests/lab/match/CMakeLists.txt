inarow_tests(LINKS inarow_lab_match)
