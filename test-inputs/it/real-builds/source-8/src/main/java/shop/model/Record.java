package shop.model;

public class Record {}
