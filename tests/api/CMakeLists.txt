inarow_tests(LINKS inarow::inarow)
