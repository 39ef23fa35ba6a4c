"""The grader: a model that learns from a study's ratings."""
