"""Terminal Directive."""
