"""Help with writing specs and policies. All that is proposed here is for a person to review."""
