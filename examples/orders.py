"""An example tool: looks up an order. List it in the config, by its path from there:

tools:
  custom: [examples/orders.py:query_order]
"""

from typing import Annotated

from pydantic import Field

from assistant import tool

ORDERS = {"A1001": "shipped", "A1002": "packing", "B2001": "delivered"}
REPLIES = {
    "en": {
        "shipped": "Order {} has shipped, and arrives tomorrow.",
        "packing": "Order {} is being packed.",
        "delivered": "Order {} was delivered on Monday.",
        "unknown": "There is no order {}.",
    },
    "zh-CN": {
        "shipped": "订单{}已发货，明天送到。",
        "packing": "订单{}正在打包。",
        "delivered": "订单{}星期一已经送到了。",
        "unknown": "没有找到订单{}。",
    },
}
# The pattern lets "a one zero zero one" and "a-1001" both arrive as "A1001".
OrderId = Annotated[str, Field(pattern=r"^[A-Z][0-9]{4}$", title="order number")]


@tool(
    description="Look up the status of an order",
    examples=[
        "where's my order {order_id}",
        "where is my order {order_id}",
        "has my order shipped yet",
        "when will my package arrive",
    ],
    translations={
        "zh-CN": {
            "description": "查询订单的状态",
            "examples": [
                "查一下订单{order_id}",
                "我的订单到哪了",
                "订单发货了吗",
                "快递什么时候到",
            ],
            "titles": {"order_id": "订单号"},
        }
    },
)
def query_order(order_id: OrderId, reply_language: str = "en") -> str:
    replies = REPLIES.get(reply_language, REPLIES["en"])
    return replies[ORDERS.get(order_id, "unknown")].format(order_id)
