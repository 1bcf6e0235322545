inarow_tests(LINKS inarow_rules)
