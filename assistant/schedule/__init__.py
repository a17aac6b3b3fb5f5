"""Times, recurrence, the agenda and the house's clock, shared by alarms and the calendar."""
