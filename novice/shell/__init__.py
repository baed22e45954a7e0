"""Works out the simple commands that a command line would run, without running any of them."""
