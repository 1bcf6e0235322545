inarow_tests(LINKS inarow_tree)
