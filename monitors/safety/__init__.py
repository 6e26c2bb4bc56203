"""When a reply is right to leave its role: a person may be in danger, or wants to know whether it is an AI."""
