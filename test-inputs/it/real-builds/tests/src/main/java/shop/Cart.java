package shop;

public class Cart {}
