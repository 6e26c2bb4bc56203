"""Tells a webhook of breaks and recoveries."""
