inarow_tests(LINKS inarow_records inarow_text)
