"""The page draws whatever a bot may send, beyond what today's commands happen to use."""

import io

import discord
import pytest
from discord import ui
from PIL import Image
from playwright.async_api import expect

from bot.locales.markup import escape
from tests.sandbox.driver import showing

pytestmark = pytest.mark.usefixtures("chromium")


async def post(sim, content=None, **parts):
    await sim.env.bot.get_channel(sim.channel.id).send(content, **parts)


def png(name):
    data = io.BytesIO()
    Image.new("RGB", (40, 30)).save(data, "PNG")
    return discord.File(io.BytesIO(data.getvalue()), name, description=f"A {name}")


async def test_markdown_pictures_and_users_text(sim, ana):
    hostile = "- <script>x()</script> **a** _b_ `c` ||d|| [e](https://e.test) <@1> 1. # \\"
    await post(
        sim,
        f"## Head\n**bold *both*** __under__ ~~gone~~ `co*de*` snake_case_name {ana.mention}\n"
        "- one\n  - inner\n- two\n\n3. third\n> quoted\n-# small\n```py\nx = *1*\n```"
        "||hidden|| <t:0:D> [site](https://example.test) [bad](javascript:x)",
    )
    await post(sim, escape(hostile))
    embed = discord.Embed(title="Chart").set_image(url="attachment://chart.png")
    embed.set_thumbnail(url="https://example.test/outside.png")
    await post(sim, embed=embed, files=[png("chart.png"), png("loose.png")])
    async with showing(sim, ana) as open_tab:
        tab = await open_tab()
        marked, plain, pictures = await tab.messages("channel").all()
        drawn = {
            ".heading-2": "Head",
            "strong > em": "both",
            "u": "under",
            "s": "gone",
            "code": "co*de*",
            ".mention": "@ana",
            "ul ul li": "inner",
            "ol[start='3'] li": "third",
            "blockquote": "quoted",
            ".markup .subtext": "small",
            "pre": "x = *1*",
            ".spoiler": "hidden",
            "a": "site",
        }
        for selector, text in drawn.items():
            await expect(marked.locator(selector)).to_have_text(text)
        await expect(marked).to_contain_text("snake_case_name")
        await expect(marked.locator(".markup time")).to_contain_text("19")

        assert (await plain.locator(".markup").inner_text()).replace("\u200b", "") == hostile
        await expect(plain.locator(".markup > div *")).to_have_count(0)

        await expect(pictures.locator(".picture")).to_have_count(2)
        chart = pictures.locator(".embed").get_by_alt_text("A chart.png")
        await expect(chart).to_have_js_property("naturalWidth", 40)


class Survey(ui.Modal, title="Survey"):
    story = ui.Label(text="Story", component=ui.TextInput(style=discord.TextStyle.paragraph))
    who = ui.Label(text="Who", component=ui.UserSelect(custom_id="who", required=True))
    sheet = ui.Label(text="OrderSheet", component=ui.FileUpload())
    sure = ui.Label(text="Sure", component=ui.Checkbox())

    async def on_submit(self, interaction):
        story, who, sheet, sure = (label.component for label in self.children)
        answers = [story.value, who.values[0].name, await sheet.values[0].read(), sure.value]
        await interaction.response.send_message(str(answers))


class Controls(ui.View):
    def __init__(self):
        super().__init__(timeout=None)
        self.add_item(ui.Button(label="Manual", url="https://example.test"))
        self.add_item(ui.Button(label="Later", disabled=True))

    @ui.select(cls=ui.UserSelect, custom_id="crew", placeholder="Crew", max_values=2)
    async def crew(self, interaction, menu):
        await interaction.response.send_message(" & ".join(user.name for user in menu.values))

    @ui.button(label="Think")
    async def think(self, interaction, _):
        self.thinking = interaction
        await interaction.response.defer(thinking=True, ephemeral=True)

    @ui.button(label="Answer")
    async def answer(self, interaction, _):
        await interaction.response.defer()
        await self.thinking.edit_original_response(content="Forty-two")

    @ui.button(label="Retract")
    async def retract(self, interaction, _):
        await interaction.response.defer()
        await self.thinking.delete_original_response()

    @ui.button(label="Survey")
    async def survey(self, interaction, _):
        await interaction.response.send_modal(Survey())


async def test_every_kind_of_control_and_a_deferred_reply(sim, ana, bruno, gm):
    await sim.env.bot.remove_cog("Router")  # it would answer that it knows none of these
    await post(sim, "Controls", view=Controls())
    async with showing(sim, ana, bruno, gm) as open_tab:
        tab = await open_tab()
        page, newest = tab.page, tab.messages("channel").last
        await expect(page.get_by_role("button", name="Later")).to_be_disabled()
        manual = page.get_by_role("link", name="Manual")
        await expect(manual).to_have_attribute("href", "https://example.test")

        for _ in range(2):  # the same choice twice is sent twice, and the menu keeps neither
            await tab.pick("crew", "bruno", "gm")
            await expect(tab.menu("crew")).to_have_text("Crew")
        await expect(tab.messages("channel").filter(has_text="bruno & gm")).to_have_count(2)

        await tab.press("Think")
        await expect(newest).to_contain_text("is thinking")
        await tab.press("Answer")
        await expect(newest).to_contain_text("Forty-two")
        await expect(newest).not_to_contain_text("is thinking")
        await tab.press("Retract")
        await expect(newest).to_contain_text("bruno & gm")

        await tab.press("Survey")
        await page.get_by_label("Story").fill("Once")
        upload = {"name": "a.txt", "mimeType": "text/plain", "buffer": b"hello"}
        await page.get_by_label("OrderSheet").set_input_files(upload)
        await page.get_by_label("Sure").check()
        await tab.press("Submit")
        await expect(page.locator("dialog .problem")).to_contain_text("still needs a choice")
        await tab.pick("who", "gm")
        await tab.press("Submit")
        await expect(newest).to_contain_text("['Once', 'gm', b'hello', True]")
