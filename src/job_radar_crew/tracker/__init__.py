"""What the user decided and sent, and what came back."""
