gridjudge_tests(sandbox gridjudge::sandbox)
