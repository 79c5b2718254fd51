"""The names that team files import, in the contest's own spelling. Only a team's own process loads them."""
