"""The providers' Batch APIs, which answer many requests within a day at half the price."""
