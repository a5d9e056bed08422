class Math:
    content: str
