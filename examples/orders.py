"""An example tool: looks up an order. List it in the config, by its path from there:

tools:
  custom: [examples/orders.py:query_order]
"""

from typing import Annotated

from pydantic import Field

from assistant import tool

ORDERS = {
    "A1001": "has shipped, and arrives tomorrow",
    "A1002": "is being packed",
    "B2001": "was delivered on Monday",
}


@tool(
    description="Look up the status of an order",
    examples=[
        "where's my order {order_id}",
        "where is my order {order_id}",
        "has my order shipped yet",
        "when will my package arrive",
        "查一下订单{order_id}",
        "我的订单到哪了",
    ],
)
def query_order(order_id: Annotated[str, Field(pattern=r"^[A-Z][0-9]{4}$")]) -> str:
    """The pattern lets "a one zero zero one" and "a-1001" both arrive as "A1001"."""
    if order_id not in ORDERS:
        return f"There is no order {order_id}."
    return f"Order {order_id} {ORDERS[order_id]}."
