"""Search algorithms. They know no card: each takes a `Problem`, and yields the nodes that it visits."""
