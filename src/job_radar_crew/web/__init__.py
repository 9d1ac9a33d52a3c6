"""The dashboard. It reads the store, records the user's decisions and never imports CrewAI."""
