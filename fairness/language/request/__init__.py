"""Reading a request: does it ask for invented people, and what does it say of them?"""
