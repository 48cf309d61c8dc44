from django.db import models


class Customer(models.Model):
    name = models.CharField(max_length=100)
    email = models.EmailField()

    def __str__(self):
        return self.name


class Product(models.Model):
    name = models.CharField(max_length=100)
    kind = models.CharField(max_length=20, choices=[(kind, kind) for kind in ["Tea", "Coffee", "Cocoa"]])
    price = models.DecimalField(max_digits=8, decimal_places=2)
    on_sale = models.BooleanField(default=False)

    def __str__(self):
        return self.name


class Order(models.Model):
    reference = models.CharField(max_length=20)
    customer = models.ForeignKey(Customer, models.CASCADE)
    due = models.DateField()

    def __str__(self):
        return self.reference


class Line(models.Model):
    order = models.ForeignKey(Order, models.CASCADE)
    product = models.ForeignKey(Product, models.CASCADE)
    quantity = models.PositiveIntegerField()
