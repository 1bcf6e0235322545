inarow_tests(LINKS inarow_text)
