"""From a recipe and its records to a fitted population. Serving imports none of this."""
