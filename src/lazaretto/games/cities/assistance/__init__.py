"""What a table shows beside the moves: costs, odds, routes and reasons."""
