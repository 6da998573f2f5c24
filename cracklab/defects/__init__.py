"""From findings to defects: each counted once on its surface, and compared from visit to visit."""
