inarow_tests(LINKS inarow_coach inarow_text)
