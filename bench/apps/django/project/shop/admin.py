from django.contrib import admin

from .models import Customer, Line, Order, Product


class Lines(admin.TabularInline):
    model = Line
    extra = 1


admin.site.register(Customer, list_display=["name", "email"], search_fields=["name"], ordering=["name"])
admin.site.register(Order, list_display=["reference", "customer", "due"], autocomplete_fields=["customer"], inlines=[Lines])
admin.site.register(
    Product,
    list_display=["name", "kind", "price", "on_sale"],
    list_editable=["price"],
    list_filter=["kind", "on_sale"],
    search_fields=["name"],
    list_per_page=20,
)
