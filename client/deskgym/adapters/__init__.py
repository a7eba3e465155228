"""deskgym inside other people's trainers and harnesses. Each module needs only its own framework."""
