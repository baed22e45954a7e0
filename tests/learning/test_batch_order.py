from concurrent.futures import ThreadPoolExecutor


def test_batches_whose_hooks_start_out_of_order_are_read_in_order(host):
    batches = ["It is a CORS error.\n", "```\n", "webhook\n", "```\n", ""]

    def show(index):
        return host.fire("MessageDisplay", message_id="m", index=index, final=index == 4, delta=batches[index])

    with ThreadPoolExecutor(5) as pool:
        last = next(iter(pool.map(show, reversed(range(5)))))
    assert "CORS" in last.get("displayContent")
    assert "webhook" not in last.get("displayContent")
