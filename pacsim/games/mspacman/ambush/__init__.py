"""The rules and path costs of ICE Pambush."""
