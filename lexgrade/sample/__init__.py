"""The sample study. Its words and scores are model-labelled, and its people are simulated."""
