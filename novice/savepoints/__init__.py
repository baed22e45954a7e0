"""Private copies of a project's files, so that what a shell command did can be undone."""
