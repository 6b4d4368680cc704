package shop;

class OutboxDraft extends NotYetWritten {}
