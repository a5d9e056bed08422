"""Times every feature through the interface that users call. See docs/performance.md."""
