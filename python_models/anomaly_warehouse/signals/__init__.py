"""Tests of a stock-level signal: what it predicts, where, and what it resembles."""
