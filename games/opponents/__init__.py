"""The computer as an opponent: its turn, the Learner and Adaptive."""
