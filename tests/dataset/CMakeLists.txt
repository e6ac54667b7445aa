gridjudge_tests(dataset gridjudge::dataset)
