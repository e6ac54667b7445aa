gridjudge_module(jobs gridjudge::export gridjudge::report)

gridjudge_embed(gridjudge_jobs autograder autograder/setup.sh autograder/run_autograder.sh)
