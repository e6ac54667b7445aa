gridjudge_module(profiling gridjudge::batch)
