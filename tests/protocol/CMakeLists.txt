inarow_tests(LINKS inarow_protocol)
