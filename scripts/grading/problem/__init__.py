"""What differs between the two problems: their cases, their rules, and how a failure is shown."""
