"""Pictures of a position: one layout and one SVG renderer."""
