"""The parts of `reproduce morphemes`."""
