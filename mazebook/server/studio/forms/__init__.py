"""What the forms show of each key, and what else must change when one is chosen."""
