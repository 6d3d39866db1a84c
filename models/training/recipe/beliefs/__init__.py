"""The probes that read beliefs from a writer's attention heads."""
